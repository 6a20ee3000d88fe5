cmake_minimum_required(VERSION 3.22)

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags of the release build")
project(Hanpan VERSION 0.3.1 LANGUAGES CXX)

option(HANPAN_WINDOW "Build the window; hanpan-cli needs none of its libraries" ON)
option(HANPAN_TESTS "Build the tests" ON)
option(HANPAN_FUZZ "Link the targets in tests/fuzz with libFuzzer" OFF)

include(tools/cmake/compiler.cmake)
include(tools/cmake/assets.cmake)

# Each layer links only downwards: app, net, then engine and platform.
add_subdirectory(platform)
add_subdirectory(engine)
add_subdirectory(net)
add_subdirectory(app)
include(tools/cmake/install.cmake)

if(HANPAN_TESTS)
    enable_testing()
    add_subdirectory(tools/marble_balance)
    add_subdirectory(tools/bots)
    add_subdirectory(tools/proxy)
    add_subdirectory(tools/football)
    add_subdirectory(tests)
endif()
