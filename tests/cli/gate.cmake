# What the tests of baselines, shards, JUnit and interruptions need beyond cli_tests itself.
add_executable(gate_fixture fixture/gate_lemmas.cpp)
target_link_libraries(gate_fixture PRIVATE sgdcheck::main)
target_compile_definitions(cli_tests PRIVATE GATE_FIXTURE_PROGRAM="$<TARGET_FILE:gate_fixture>")
target_link_libraries(cli_tests PRIVATE Boost::headers)
add_dependencies(cli_tests gate_fixture)

# Optimisers whose threads start before main, behind each of the two main functions.
add_library(pooled_optimisers OBJECT gate/pooled.cpp)
target_link_libraries(pooled_optimisers PUBLIC sgdcheck::gate)
find_package(OpenMP COMPONENTS CXX)
if(OpenMP_CXX_FOUND)
  target_link_libraries(pooled_optimisers PUBLIC OpenMP::OpenMP_CXX)
endif()
add_executable(pooled_gates)
target_link_libraries(pooled_gates PRIVATE pooled_optimisers sgdcheck::main)
add_executable(pooled_gates_gtest)
target_link_libraries(pooled_gates_gtest PRIVATE pooled_optimisers sgdcheck::gtest_main)

# Optimisers that work in blocks, that ask from threads, and that are not their method.
add_executable(more_gates gate/blocked.cpp gate/off_method.cpp gate/threaded.cpp)
target_link_libraries(more_gates PRIVATE sgdcheck::gate sgdcheck::main)
target_include_directories(more_gates PRIVATE ${PROJECT_SOURCE_DIR})

# Classes that take one step at a time, and loops that need a variant to describe them.
add_executable(planned_gates gate/classes.cpp gate/described.cpp)
target_link_libraries(planned_gates PRIVATE sgdcheck::gate sgdcheck::main)

find_program(SGDCHECK_PYTEST NAMES pytest-3 pytest)
add_test(NAME Python.Client
  COMMAND ${SGDCHECK_PYTEST} -q -p no:cacheprovider ${PROJECT_SOURCE_DIR}/lib/python/tests)
set_tests_properties(Python.Client PROPERTIES LABELS cli TIMEOUT 600 ENVIRONMENT
  "PYTHONPATH=${PROJECT_SOURCE_DIR}/lib/python;PYTHONDONTWRITEBYTECODE=1;SGDCHECK_PROGRAM=$<TARGET_FILE:sgdcheck>")

target_compile_definitions(cli_tests PRIVATE
  PLANNED_GATES_PROGRAM="$<TARGET_FILE:planned_gates>"
  CMAKE_PROGRAM="${CMAKE_COMMAND}" CMAKE_GENERATOR="${CMAKE_GENERATOR}"
  MORE_GATES_PROGRAM="$<TARGET_FILE:more_gates>"
  POOLED_GATES_PROGRAM="$<TARGET_FILE:pooled_gates>"
  POOLED_GATES_GTEST_PROGRAM="$<TARGET_FILE:pooled_gates_gtest>")
add_dependencies(cli_tests planned_gates more_gates pooled_gates pooled_gates_gtest)
