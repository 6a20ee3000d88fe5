# Each *_test.py drives the built programs from outside, in a network of its own.
hanpan_glob(scripts RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.py)
if(NOT HANPAN_WINDOW)
    list(FILTER scripts EXCLUDE REGEX "^window")
endif()

set(has_libhangul "HANPAN_LIBHANGUL=$<BOOL:${hangul_FOUND}>")

foreach(script IN LISTS scripts)
    string(REGEX REPLACE "(.*)_test\\.py$" "programs_\\1_tests" name "${script}")
    add_test(NAME ${name}
        COMMAND "${PROJECT_SOURCE_DIR}/tools/offline" "${Python3_EXECUTABLE}" -B -m unittest --verbose "${script}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 900
        ENVIRONMENT "HANPAN_CLI=$<TARGET_FILE:hanpan-cli>;HANPAN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/hanpan;${has_libhangul}")
endforeach()
