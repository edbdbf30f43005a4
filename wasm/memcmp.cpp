// Every string_view comparison is a call to memcmp, and Emscripten's tests alignment and then goes byte by
// byte. This one settles most by their first byte, inline, and the others a word at a time.
#include "text/search.hpp"

namespace {

[[gnu::noinline]] int compare_words(const char* a, const char* b, std::size_t size) noexcept {
  const std::size_t same = hush::shared_size({a, size}, {b, size});
  return same == size ? 0 : static_cast<unsigned char>(a[same]) - static_cast<unsigned char>(b[same]);
}

}  // namespace

extern "C" int memcmp(const void* first, const void* second, std::size_t size) {
  if (size == 0) return 0;
  const int difference =
      *static_cast<const unsigned char*>(first) - *static_cast<const unsigned char*>(second);
  return difference != 0
             ? difference
             : compare_words(static_cast<const char*>(first), static_cast<const char*>(second), size);
}
