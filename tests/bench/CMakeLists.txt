# The programs that tools/bench runs. Unlike a test's, their own time counts.
add_compile_options(-O2)

# hanpan_bench(NAME PATTERN LIBRARY...) makes NAME_bench.
function(hanpan_bench name pattern)
    hanpan_glob(sources "${pattern}")
    add_executable(${name}_bench ${sources})
    target_link_libraries(${name}_bench PRIVATE fmt::fmt ${ARGN})
endfunction()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    hanpan_bench(floor floor.cpp)
    hanpan_bench(load load/*.cpp hanpan_net)
endif()

if(HANPAN_WINDOW)
    hanpan_bench(frames frames.cpp hanpan_window)
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
    hanpan_bench(empty_window empty_window.cpp sfml-graphics)
    hanpan_bench(dice dice.cpp hanpan_dice)
    hanpan_bench(dodge dodge/*.cpp hanpan_window hanpan_proxy)
    hanpan_bench(screens screens.cpp hanpan_window)
endif()
