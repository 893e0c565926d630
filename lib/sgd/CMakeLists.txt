# Not yet required, so that nobody installs Eigen only to learn that the compiler is too old.
find_package(Eigen3 QUIET NO_MODULE)
include(${PROJECT_SOURCE_DIR}/cmake/Requirements.cmake)
if(sgdcheck_too_old)
  message(FATAL_ERROR "${sgdcheck_too_old}")
endif()
find_package(Eigen3 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sgdcheck_sgd STATIC ${sources})
add_library(sgdcheck::sgd ALIAS sgdcheck_sgd)
set_target_properties(sgdcheck_sgd PROPERTIES EXPORT_NAME sgd POSITION_INDEPENDENT_CODE ON)
target_compile_features(sgdcheck_sgd PUBLIC cxx_std_20)
# Fused multiply-adds would make results depend on the processor.
target_compile_options(sgdcheck_sgd PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
target_include_directories(sgdcheck_sgd PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>)
target_link_libraries(sgdcheck_sgd PUBLIC Eigen3::Eigen)
