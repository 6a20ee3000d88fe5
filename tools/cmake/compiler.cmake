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

# Sets `variable` to the files that match the patterns, in this folder and below.
macro(hanpan_glob variable)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS ${ARGN})
endmacro()
