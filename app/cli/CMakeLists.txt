find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

hanpan_glob(sources *.cpp)
add_executable(hanpan-cli ${sources})
target_link_libraries(hanpan-cli PRIVATE hanpan_text hanpan_net CLI11::CLI11 Threads::Threads)

# The command line is read once, and optimising CLI11 would more than double the time that it takes to compile.
set_source_files_properties(flags.cpp PROPERTIES
    COMPILE_OPTIONS -O0
    COMPILE_DEFINITIONS "HANPAN_VERSION=\"${PROJECT_VERSION}\"")
