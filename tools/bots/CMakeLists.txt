find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_executable(bots-train train.cpp learner.cpp dairy_strategy.cpp)
target_link_libraries(bots-train PRIVATE hanpan_engine fmt::fmt Threads::Threads)
# Lets the learner's square roots be vectorised.
target_compile_options(bots-train PRIVATE -fno-math-errno)

add_executable(bots-figures figures.cpp dairy_strategy.cpp)
target_link_libraries(bots-figures PRIVATE hanpan_engine fmt::fmt)
