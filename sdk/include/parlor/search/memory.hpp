// Memory for large hash tables.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <type_traits>

namespace parlor {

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
    void* start = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    mapping_ = Mapping(start, Unmap{length});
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

  struct Unmap {
    std::size_t length;
    void operator()(void* start) const { munmap(start, length); }
  };
  using Mapping = std::unique_ptr<void, Unmap>;

  std::size_t bytes() const { return size_ * sizeof(T); }

  Mapping mapping_{nullptr, Unmap{0}};
  T* items_ = nullptr;
  std::size_t size_;
};

}  // namespace parlor
