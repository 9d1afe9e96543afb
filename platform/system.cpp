#include "platform/system.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <memory>

#include "connect4/error.hpp"
#include "connect4/message.hpp"

namespace connect4::platform {
namespace {

constexpr Phrase<> kNoPages{"no_memory_for_table", "there is not enough memory for the solver's table"};
constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::size_t kLeast = std::size_t{512} << 10;
constexpr std::size_t kLeftForTheProgram = std::size_t{32} << 20;

}  // namespace

long process_id() { return getpid(); }

bool has_address_space_to_spare([[maybe_unused]] std::size_t bytes) {
#ifndef __EMSCRIPTEN__  // where a mapping is real memory, which is never given back
  void* const probe = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (probe == MAP_FAILED) return false;
  munmap(probe, bytes);
#endif
  return true;
}

bool can_map_for_free([[maybe_unused]] std::size_t bytes) {
#ifdef __EMSCRIPTEN__
  return false;
#else
  return has_address_space_to_spare(bytes + kHugePage + kLeftForTheProgram);
#endif
}

PageBuffer::PageBuffer(std::size_t bytes) : size_(bytes) {
  while (size_ > kLeast && !has_address_space_to_spare(size_ + kHugePage + kLeftForTheProgram)) size_ /= 2;
  for (;; size_ /= 2) {
    mapped_ = size_ + kHugePage;
    mapping_ = mmap(nullptr, mapped_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping_ != MAP_FAILED) break;
    if (size_ <= kLeast) throw Error(kNoPages());
  }
  data_ = mapping_;
  std::size_t space = mapped_;
  std::align(kHugePage, size_, data_, space);
#if defined(MADV_HUGEPAGE) && !defined(__EMSCRIPTEN__)
  // Only a hint: without huge pages every table read also misses the address cache.
  madvise(data_, size_, MADV_HUGEPAGE);
#endif
}

PageBuffer::~PageBuffer() { munmap(mapping_, mapped_); }

}  // namespace connect4::platform
