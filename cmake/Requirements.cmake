# Checks the compiler and the Eigen that was found, for sgdcheck's own build and for
# find_package(sgdcheck). Leaves what is too old in sgdcheck_too_old.
set(sgdcheck_too_old "")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  set(sgdcheck_too_old "sgdcheck needs g++ 12 or later, but ${CMAKE_CXX_COMPILER} is \
${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer compiler, and use a fresh build folder.")
# find_package cannot ask for this: Eigen 5 refuses a request for 3.4, and 3.4 a range that ends in 5.
elseif(Eigen3_VERSION VERSION_LESS 3.4 AND Eigen3_FOUND)
  set(sgdcheck_too_old "sgdcheck needs Eigen 3.4 or later, but ${Eigen3_DIR} has ${Eigen3_VERSION}.")
endif()
