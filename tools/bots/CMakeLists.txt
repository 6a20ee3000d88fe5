find_package(fmt REQUIRED)

add_executable(bots-train train.cpp learner.cpp dairy_strategy.cpp)
target_link_libraries(bots-train PRIVATE hanpan_engine fmt::fmt)
# Lets the learner's square roots and sums be vectorised.
target_compile_options(bots-train PRIVATE -fno-math-errno -funsafe-math-optimizations)

add_executable(bots-figures figures.cpp dairy_strategy.cpp)
target_link_libraries(bots-figures PRIVATE hanpan_engine fmt::fmt)
