#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "bytes.hpp"

namespace connect4::book {

/// The scores of the positions with one count of discs, sorted by number and packed in runs. An index of the
/// runs lets a look-up unpack just one.
class Layer {
 public:
  static void write(const std::map<std::uint64_t, std::int8_t>& scores, Bytes& bytes);
  /// Views the layer at the cursor and passes it. Throws InvalidBook.
  explicit Layer(Cursor& cursor);

  std::size_t size() const { return size_; }
  /// Empty also where the bytes make no sense.
  std::optional<int> find(std::uint64_t number) const;

 private:
  std::size_t size_ = 0;
  ByteView index_;
  ByteView runs_;
};

}  // namespace connect4::book
