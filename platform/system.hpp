#pragma once

#include <cstddef>

/// What the library itself needs from the system.
namespace connect4::platform {

/// It changes in the child of a `fork`, which has none of its parent's threads.
long process_id();

/// False if a cap such as `ulimit -v` leaves less than this.
bool has_address_space_to_spare(std::size_t bytes);
/// Whether a PageBuffer would get this much, and pay only for what it touches.
bool can_map_for_free(std::size_t bytes);

/// Zeroed memory, aligned to a page, that costs nothing until it is touched.
class PageBuffer {
 public:
  /// Takes less than `bytes` if the system refuses that much. Throws Error if it gives nothing.
  explicit PageBuffer(std::size_t bytes);
  PageBuffer(const PageBuffer&) = delete;
  PageBuffer& operator=(const PageBuffer&) = delete;
  ~PageBuffer();

  void* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  void* mapping_ = nullptr;
  std::size_t mapped_ = 0;
  void* data_ = nullptr;
  std::size_t size_;
};

}  // namespace connect4::platform
