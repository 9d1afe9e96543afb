#include "table_space.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace connect4::solver {
namespace {

constexpr std::size_t kPadBytes = std::size_t{512} << 10;
constexpr std::size_t kFirstCommonBytes = std::size_t{3} << 19;
constexpr std::size_t kGrowth = 8;

}  // namespace

TableSpace::Pad::Pad(TableSpace& space) : space_(space) {
  const std::thread::id thread = std::this_thread::get_id();
  const std::lock_guard lock(space.mutex_);
  std::vector<PadUse>& pads = space.pads_;
  // The pad that this thread had last is still in its cache, and holds the proofs of its last question.
  const auto cost = [&](const PadUse& use) { return std::pair(use.searches, use.last_thread != thread); };
  auto best = std::min_element(pads.begin(), pads.end(),
                               [&](const PadUse& a, const PadUse& b) { return cost(a) < cost(b); });
  if (best == pads.end() || (best->searches > 0 && pads.size() < space.most_pads_)) {
    best = pads.emplace(pads.end());
  }
  ++best->searches;
  best->last_thread = thread;
  stores_ = best->stores;
  index_ = static_cast<std::size_t>(best - pads.begin());
}

TableSpace::Pad::~Pad() {
  const std::lock_guard lock(space_.mutex_);
  PadUse& use = space_.pads_[index_];
  --use.searches;
  use.stores = std::max(use.stores, stores_);
}

TableSpace::TableSpace(std::size_t bytes, std::size_t entry_bytes)
    : memory_(bytes),
      entry_bytes_(entry_bytes),
      pad_bytes_(std::min(kPadBytes, size() / 2)),
      most_pads_(std::clamp<std::size_t>(size() / 16 / pad_bytes_, 1, 128)),
      most_common_(size() - (most_pads_ * pad_bytes_)) {
  pads_.reserve(most_pads_);  // so that a helper thread never allocates
  clear();
}

// The pads are laid out downwards from the common part, so that one thread's first work shares few pages.
std::span<std::byte> TableSpace::pad(std::size_t index) const {
  return {common().data() - ((index + 1) * pad_bytes_), pad_bytes_};
}

std::span<std::byte> TableSpace::common() const {
  return {static_cast<std::byte*>(memory_.data()) + (most_pads_ * pad_bytes_),
          common_bytes_.load(std::memory_order_relaxed)};
}

std::uint64_t TableSpace::count_stores(std::uint64_t count) {
  const std::uint64_t stores = stores_.fetch_add(count, std::memory_order_relaxed) + count;
  std::size_t bytes = common_bytes_.load(std::memory_order_relaxed);
  if (bytes < most_common_ && stores * entry_bytes_ > bytes) {
    common_bytes_.compare_exchange_strong(bytes,
                                          bytes > most_common_ / kGrowth ? most_common_ : bytes * kGrowth);
  }
  return stores;
}

void TableSpace::clear() {
  if (!pads_.empty()) {
    std::memset(pad(pads_.size() - 1).data(), 0, (pads_.size() * pad_bytes_) + common_bytes_);
  }
  pads_.clear();
  common_bytes_ = std::min(most_common_, kFirstCommonBytes);
  stores_ = 0;
}

}  // namespace connect4::solver
