# What both the tool and the tests measure.
add_library(hanpan_marble_balance STATIC balance.cpp)
target_link_libraries(hanpan_marble_balance PUBLIC hanpan_engine)

add_executable(marble-balance main.cpp)
target_link_libraries(marble-balance PRIVATE hanpan_marble_balance)
