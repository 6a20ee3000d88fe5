# How every target is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include_directories("${PROJECT_SOURCE_DIR}")

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Wno-missing-field-initializers)

# Warnings are errors on the reference compiler only: a newer one's new warning must not stop somebody from playing.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    # g++ 12 reports an overlap inside "literal" + std::string that is not there.
    add_compile_options(-Werror -Wno-restrict)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # With paths relative to the checkout, one cache serves every clone.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CCACHE}")
endif()

if(WIN32)
    set(HANPAN_FOREIGN_SOURCES "_(posix|linux|macos|x11)\\.cpp$")
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
    # Templates make more sections than a plain object file holds. The stack is as large as on Linux.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608)
elseif(APPLE)
    set(HANPAN_FOREIGN_SOURCES "_(linux|windows|x11)\\.cpp$")
    # Before libc++ 20, std::jthread is experimental. The app brings its own libc++, so the system's age is no matter.
    add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL _LIBCPP_DISABLE_AVAILABILITY)
else()
    set(HANPAN_FOREIGN_SOURCES "_(macos|windows|composited)\\.cpp$")
endif()

# Sets `variable` to the files that match the patterns, in this folder and below, but for other systems' sources.
macro(hanpan_glob variable)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS ${ARGN})
    list(FILTER ${variable} EXCLUDE REGEX "${HANPAN_FOREIGN_SOURCES}")
endmacro()
