find_package(fmt REQUIRED)
find_package(Catch2 REQUIRED)
if(Catch2_VERSION VERSION_LESS 3)
    add_library(hanpan_catch STATIC main.cpp)
    target_link_libraries(hanpan_catch PUBLIC Catch2::Catch2)
else()
    add_library(hanpan_catch INTERFACE)
    target_link_libraries(hanpan_catch INTERFACE Catch2::Catch2WithMain)
endif()

# The time goes into the code under test, and optimising the tests themselves would triple their build.
add_compile_options(-O0)

# The tests in one folder become one program: engine/football gives engine_football_tests.
function(hanpan_tests folder)
    hanpan_glob(sources "${folder}/*.cpp")
    string(REPLACE "/" "_" name "${folder}_tests")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE hanpan_catch ${ARGN})
    target_compile_definitions(${name} PRIVATE "HANPAN_TESTS_FOLDER=\"tests/${folder}\"")
    add_test(NAME ${name} COMMAND ${name} ${HANPAN_TEST_FILTER} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# Likewise for each folder below `parent`, so that a new game's tests need no line here.
function(hanpan_tests_below parent)
    hanpan_glob(sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${parent}/*.cpp")
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        hanpan_tests(${folder} ${ARGN})
    endforeach()
endfunction()

hanpan_tests_below(engine hanpan_engine)
target_link_libraries(engine_football_tests PRIVATE hanpan_football_study)
target_link_libraries(engine_marble_tests PRIVATE hanpan_marble_balance)
target_sources(engine_town_tests PRIVATE ../tools/bots/dairy_strategy.cpp)

hanpan_tests(platform hanpan_net)
hanpan_tests(net hanpan_net hanpan_text)
hanpan_tests(app/text hanpan_text)
target_sources(app_text_tests PRIVATE engine/harness/random_play.cpp)

if(HANPAN_WINDOW)
    hanpan_tests(app/dice hanpan_window)
    hanpan_tests(app/ui hanpan_ui)
    hanpan_tests(app/window hanpan_window)
    hanpan_tests_below(app/games hanpan_window)
    target_link_libraries(app_games_dodge_tests PRIVATE hanpan_proxy)

    hanpan_glob(sources app/desk/*.cpp)
    add_library(hanpan_desk STATIC ${sources})
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
    target_link_libraries(hanpan_desk PUBLIC hanpan_window hanpan_corrupter PRIVATE sfml-graphics)
    set_source_files_properties(app/desk/proofreader.cpp PROPERTIES COMPILE_OPTIONS -O2)

    add_executable(screenshots app/screenshots.cpp)
    target_link_libraries(screenshots PRIVATE hanpan_desk)

    # programs/window_drawing_test.py runs these.
    hanpan_glob(sources app/display/*.cpp)
    add_executable(app_display_tests ${sources})
    target_link_libraries(app_display_tests PRIVATE hanpan_catch hanpan_desk)
endif()

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME art_is_up_to_date COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/tools/draw-art" --check)

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(programs)
