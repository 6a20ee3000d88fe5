#pragma once

#include <algorithm>
#include <cstring>
#include <string>

// SFML 2 keeps text in a std::basic_string of unsigned, which libc++ has had no traits for since version 19. The build
// puts this before each source in this folder.
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 190000
template <>
struct std::char_traits<unsigned> {
    using char_type = unsigned;

    static void assign(unsigned& to, unsigned from) { to = from; }
    static bool eq(unsigned one, unsigned other) { return one == other; }
    static unsigned* assign(unsigned* to, size_t count, unsigned value) { return fill_n(to, count, value) - count; }
    static unsigned* copy(unsigned* to, const unsigned* from, size_t count) { return move(to, from, count); }
    static unsigned* move(unsigned* to, const unsigned* from, size_t count) {
        return static_cast<unsigned*>(memmove(to, from, count * sizeof *to));
    }
};
#endif
