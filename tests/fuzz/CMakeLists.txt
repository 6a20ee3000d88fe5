find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

add_library(hanpan_corrupter STATIC corrupter.cpp transcript.cpp ../engine/harness/random_play.cpp)
target_link_libraries(hanpan_corrupter PUBLIC hanpan_net)

add_executable(fuzz_seeds seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE hanpan_corrupter)

add_library(hanpan_trial STATIC trial.cpp)
target_include_directories(hanpan_trial SYSTEM PRIVATE "${ASIO_INCLUDE_DIR}")
target_link_libraries(hanpan_trial PUBLIC hanpan_text hanpan_corrupter PRIVATE PkgConfig::sodium)

add_library(hanpan_mutator OBJECT mutator.cpp)
if(HANPAN_FUZZ)
    # Only the product's coverage should guide the search.
    target_compile_options(hanpan_mutator PRIVATE -O1 -fno-sanitize=all)
    target_compile_options(hanpan_corrupter PRIVATE -O1 -fno-sanitize=all)
endif()

# Without libFuzzer, a target runs the files that it is given, so that it cannot rot.
add_library(hanpan_rerun OBJECT rerun.cpp)
add_test(NAME fuzz_seeds COMMAND fuzz_seeds seeds)
set_tests_properties(fuzz_seeds PROPERTIES FIXTURES_SETUP seeds)

foreach(target wire discovery saves)
    add_executable(fuzz_${target} ${target}.cpp)
    target_link_libraries(fuzz_${target} PRIVATE hanpan_trial)
    if(HANPAN_FUZZ)
        target_link_libraries(fuzz_${target} PRIVATE hanpan_mutator -fsanitize=fuzzer)
    else()
        target_link_libraries(fuzz_${target} PRIVATE hanpan_rerun)
        add_test(NAME fuzz_${target} COMMAND "${PROJECT_SOURCE_DIR}/tools/offline" $<TARGET_FILE:fuzz_${target}> seeds/${target})
        set_tests_properties(fuzz_${target} PROPERTIES FIXTURES_REQUIRED seeds TIMEOUT 600)
    endif()
endforeach()
