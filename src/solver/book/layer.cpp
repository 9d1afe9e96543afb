#include "layer.hpp"

#include <algorithm>

namespace connect4::book {
namespace {

constexpr std::size_t kRunLength = 128;
constexpr int kNumberBytes = 7;
constexpr int kOffsetBytes = 4;
constexpr std::size_t kIndexEntryBytes = kNumberBytes + kOffsetBytes;
/// An entry is a byte of score + 64; if its top bit is set, a varint of the numbers skipped follows.
constexpr int kScoreBias = 64;
constexpr unsigned kSkips = 128;

}  // namespace

void Layer::write(const std::map<std::uint64_t, std::int8_t>& scores, Bytes& bytes) {
  Bytes index;
  Bytes runs;
  std::size_t count = 0;
  std::uint64_t expected = 0;
  for (const auto& [number, score] : scores) {
    if (count++ % kRunLength == 0) {
      put_fixed(index, number, kNumberBytes);
      put_fixed(index, runs.size(), kOffsetBytes);
      expected = number;
    }
    runs.push_back(static_cast<std::uint8_t>((score + kScoreBias) | (number != expected ? kSkips : 0)));
    if (number != expected) put_varint(runs, number - expected);
    expected = number + 1;
  }
  put_fixed(bytes, count, kOffsetBytes);
  put_fixed(bytes, runs.size(), kOffsetBytes);
  bytes.insert(bytes.end(), index.begin(), index.end());
  bytes.insert(bytes.end(), runs.begin(), runs.end());
}

Layer::Layer(Cursor& cursor) {
  const std::uint64_t count = cursor.fixed(kOffsetBytes);
  const std::uint64_t run_bytes = cursor.fixed(kOffsetBytes);
  size_ = static_cast<std::size_t>(count);
  index_ = cursor.take((count + kRunLength - 1) / kRunLength * kIndexEntryBytes);
  runs_ = cursor.take(run_bytes);
}

std::optional<int> Layer::find(std::uint64_t number) const {
  const auto index_entry = [&](std::size_t run) { return Cursor(index_.subspan(run * kIndexEntryBytes)); };
  std::size_t after = 0;  // becomes the first run that starts beyond `number`
  for (std::size_t end = index_.size() / kIndexEntryBytes; after < end;) {
    const std::size_t middle = (after + end) / 2;
    if (index_entry(middle).fixed(kNumberBytes) <= number) {
      after = middle + 1;
    } else {
      end = middle;
    }
  }
  if (after == 0) return std::nullopt;

  try {
    Cursor start = index_entry(after - 1);
    std::uint64_t current = start.fixed(kNumberBytes);
    Cursor run(runs_);
    run.take(start.fixed(kOffsetBytes));
    for (std::size_t left = std::min(kRunLength, size_ - ((after - 1) * kRunLength)); left > 0;
         --left, ++current) {
      const std::uint8_t entry = run.take(1)[0];
      if ((entry & kSkips) != 0) current += run.varint();
      if (current == number) return static_cast<int>(entry & ~kSkips) - kScoreBias;
      if (current > number) break;
    }
  } catch (const InvalidBook&) {  // NOLINT(bugprone-empty-catch): the position is searched instead
  }
  return std::nullopt;
}

}  // namespace connect4::book
