find_package(fmt REQUIRED)

# What both the tools and the tests measure.
add_library(hanpan_football_study STATIC box_score.cpp study.cpp)
target_link_libraries(hanpan_football_study PUBLIC hanpan_engine)

add_executable(football-figures figures.cpp)
target_link_libraries(football-figures PRIVATE hanpan_football_study fmt::fmt)

add_executable(football-fit-chances fit_chances.cpp training.cpp)
target_link_libraries(football-fit-chances PRIVATE hanpan_engine fmt::fmt)
