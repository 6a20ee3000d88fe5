find_package(CLI11 2.1 REQUIRED)

add_library(hanpan_proxy STATIC proxy.cpp)
target_link_libraries(hanpan_proxy PUBLIC hanpan_net)

add_executable(hanpan-proxy main.cpp)
target_link_libraries(hanpan-proxy PRIVATE hanpan_proxy)
hanpan_reads_command_line(hanpan-proxy main.cpp)
