# The tests run the lemma files through `sgdcheck check`, and packaging/ builds the last two.
# This target is for the linter.
add_library(example_lemmas OBJECT EXCLUDE_FROM_ALL
  contraction_repaired.cpp contraction_wrong.cpp own_class.cpp own_family.cpp own_gate_method.cpp
  own_gate_class.cpp own_lanes.cpp own_method.cpp own_noise.cpp own_noise_limit.cpp own_object.cpp
  supermartingale.cpp outside-project/lemmas.cpp ../packaging/sgd-alone/main.cpp)
target_link_libraries(example_lemmas PRIVATE sgdcheck::sgdcheck)

add_executable(example_library library.cpp)
target_link_libraries(example_library PRIVATE sgdcheck::sgd)
add_test(NAME Examples.Library COMMAND example_library)

add_executable(example_many_paths many_paths.cpp)
target_link_libraries(example_many_paths PRIVATE sgdcheck::sgdcheck)
add_test(NAME Examples.ManyPaths COMMAND example_many_paths)

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
add_executable(example_property_test property_test.cpp)
target_link_libraries(example_property_test PRIVATE sgdcheck::sgdcheck rapidcheck GTest::gtest_main)
add_test(NAME Examples.PropertyTest COMMAND example_property_test)
set_tests_properties(Examples.PropertyTest PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

sgdcheck_add_gate(example_gate outside-project/optimiser.cpp)

# Optional; see ensmallen/README.md.
if(ENSMALLEN_INCLUDE_DIR)
  add_subdirectory(ensmallen)
endif()
