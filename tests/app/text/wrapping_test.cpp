#include "app/text/wrapping.hpp"

#include "tests/catch.hpp"

using hanpan::text::wrapped;

TEST_CASE("a line breaks between words, and goes on indented") {
    CHECK(wrapped("owns Fernley, toll 1,610", 24) == "owns Fernley, toll 1,610");
    CHECK(wrapped("owns Fernley, toll 1,610", 23) == "owns Fernley, toll\n    1,610");
    CHECK(wrapped("\none two\n\n  three four\n", 12) == "\none two\n\n  three four\n");
}

TEST_CASE("Hangul takes two columns, and a word that is too long stays whole") {
    CHECK(wrapped("민지 두부 호두", 13) == "민지 두부\n    호두");
    CHECK(wrapped("at hanpan://example.org/0123456789 now", 12) == "at hanpan://example.org/0123456789\n    now");
}
