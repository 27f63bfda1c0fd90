// Memory for large hash tables.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <type_traits>

#ifdef _WIN32
// As <windows.h> has them, whose thousands of macros would take names from every game.
extern "C" {
__declspec(dllimport) void* __stdcall VirtualAlloc(void*, std::size_t, unsigned long,
                                                   unsigned long);
__declspec(dllimport) int __stdcall VirtualFree(void*, std::size_t, unsigned long);
}
#else
#include <sys/mman.h>
#endif

namespace parlor {

namespace detail {

/// Gives back the pages that `zeroed_pages` took.
struct ReleasePages {
  std::size_t length = 0;

  void operator()(void* start) const {
#ifdef _WIN32
    constexpr unsigned long release = 0x8000;
    VirtualFree(start, 0, release);
#else
    munmap(start, length);
#endif
  }
};
using Pages = std::unique_ptr<void, ReleasePages>;

inline Pages zeroed_pages(std::size_t length) {
#ifdef _WIN32
  constexpr unsigned long reserve_and_commit = 0x3000;
  constexpr unsigned long read_and_write = 4;
  void* start = VirtualAlloc(nullptr, length, reserve_and_commit, read_and_write);
  if (start == nullptr) throw std::bad_alloc();
#else
  void* start = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
#endif
  return {start, ReleasePages{length}};
}

}  // namespace detail

/// A fixed number of `T`, all bytes zero at first. A page costs nothing until it is touched, and
/// huge pages are asked for, since random access to a large table otherwise misses the TLB.
template <class T>
  requires std::is_trivially_copyable_v<T>
class ZeroedArray {
 public:
  /// Throws std::bad_alloc when the system refuses the memory.
  explicit ZeroedArray(std::size_t size) : size_(size) {
    if (size > (SIZE_MAX - huge_page) / sizeof(T)) throw std::bad_alloc();
    std::size_t length = bytes() + huge_page;
    pages_ = detail::zeroed_pages(length);
    void* start = pages_.get();
    items_ = static_cast<T*>(std::align(huge_page, bytes(), start, length));
#ifdef MADV_HUGEPAGE
    if (bytes() >= huge_page) madvise(items_, bytes(), MADV_HUGEPAGE);
#endif
  }

  std::size_t size() const { return size_; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T& operator[](std::size_t at) { return items_[at]; }
  const T& operator[](std::size_t at) const { return items_[at]; }

  /// Zeroes every item, which touches every page.
  void clear() { std::memset(static_cast<void*>(items_), 0, bytes()); }

  /// Starts loading an item into the cache.
  void prefetch(std::size_t at) const { __builtin_prefetch(items_ + at); }

 private:
  static constexpr std::size_t huge_page = std::size_t{2} << 20;

  std::size_t bytes() const { return size_ * sizeof(T); }

  detail::Pages pages_;
  T* items_ = nullptr;
  std::size_t size_;
};

}  // namespace parlor
