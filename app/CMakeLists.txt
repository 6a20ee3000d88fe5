find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# A game's story*.cpp files put it into words, which the terminal needs too. The rest of its folder draws it.
set(story_pattern "/games/(stories|[^/]+/story[^/]*)\\.cpp$")

hanpan_glob(sources text/*.cpp games/*.cpp)
list(FILTER sources INCLUDE REGEX "/text/[^/]*$|${story_pattern}")
add_library(hanpan_text STATIC ${sources})
target_link_libraries(hanpan_text PUBLIC hanpan_engine fmt::fmt PRIVATE PkgConfig::utf8proc)
hanpan_glob(sentences "${HANPAN_ASSETS}/en.json" "${HANPAN_ASSETS}/ko.json")
hanpan_embed(hanpan_text sentences "${HANPAN_ASSETS}" ${sentences})

if(HANPAN_WINDOW)
    add_subdirectory(ui)
    add_subdirectory(dice)

    hanpan_glob(sources dice/*.cpp games/*.cpp screens/*.cpp)
    list(FILTER sources EXCLUDE REGEX "${story_pattern}|/dice/physics/")
    add_library(hanpan_window STATIC ${sources} storage.cpp)
    target_link_libraries(hanpan_window PUBLIC hanpan_ui hanpan_dice)
endif()

add_subdirectory(cli)
