add_executable(marble-balance main.cpp)
target_link_libraries(marble-balance PRIVATE hanpan_engine)
