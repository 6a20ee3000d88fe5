find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_package(CLI11 2.1 REQUIRED)

# CLI11 compiles twice as fast without optimising, but the linker would then give the whole program that file's slow
# copies of std::string and std::vector.
function(hanpan_reads_command_line target source)
    target_link_libraries(${target} PRIVATE CLI11::CLI11)
    set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS "HANPAN_VERSION=\"${PROJECT_VERSION}\"")
endfunction()

# A game's story*.cpp files and its forecast put it into words, which the terminal needs too. The rest draws it.
set(story_pattern "/games/(stories|[^/]+/(story[^/]*|forecast))\\.cpp$")

hanpan_glob(sources text/*.cpp games/*.cpp)
list(FILTER sources INCLUDE REGEX "/text/[^/]*$|${story_pattern}")
add_library(hanpan_text STATIC ${sources} folders.cpp settings.cpp storage.cpp)
target_link_libraries(hanpan_text PUBLIC hanpan_net fmt::fmt PRIVATE PkgConfig::utf8proc)
hanpan_glob(sentences "${HANPAN_ASSETS}/en.json" "${HANPAN_ASSETS}/ko.json")
hanpan_embed(hanpan_text sentences "${HANPAN_ASSETS}" ${sentences})

if(HANPAN_WINDOW)
    add_subdirectory(ui)
    add_subdirectory(dice)

    hanpan_glob(sources dice/*.cpp games/*.cpp screens/*.cpp)
    list(FILTER sources EXCLUDE REGEX "${story_pattern}|/dice/physics/")
    add_library(hanpan_window STATIC ${sources} frames.cpp)
    target_link_libraries(hanpan_window PUBLIC hanpan_ui hanpan_dice hanpan_net)

    add_executable(hanpan main.cpp flags.cpp)
    target_link_libraries(hanpan PRIVATE hanpan_window)
    hanpan_reads_command_line(hanpan flags.cpp)
endif()

add_subdirectory(cli)
