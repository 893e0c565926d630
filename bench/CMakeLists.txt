find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(rapidcheck REQUIRED)

add_executable(bench_search search.cpp six_claims.cpp)
target_link_libraries(bench_search PRIVATE properties CLI11::CLI11 nlohmann_json::nlohmann_json)

find_package(Eigen3 REQUIRED NO_MODULE)
add_executable(plain_rapidcheck peers/plain_rapidcheck.cpp)
target_link_libraries(plain_rapidcheck PRIVATE Eigen3::Eigen CLI11::CLI11 rapidcheck)

add_library(bench_families OBJECT families.cpp)
target_include_directories(bench_families PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_families PUBLIC sgdcheck::sgd)
add_executable(bench_paths paths.cpp)
target_link_libraries(bench_paths PRIVATE bench_families sgdcheck::sgdcheck CLI11::CLI11)
