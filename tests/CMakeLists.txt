find_package(Boost 1.74 REQUIRED CONFIG)
find_package(GTest REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# The tests spend their time in the engine, so their own code is built for a short compile.
add_compile_options(-O1)

# Lemmas with every verdict, behind each of the two main functions.
add_library(fixture_lemmas OBJECT fixture/lemmas.cpp)
target_link_libraries(fixture_lemmas PUBLIC sgdcheck::sgdcheck)
add_executable(fixture)
target_link_libraries(fixture PRIVATE fixture_lemmas sgdcheck::main)
add_executable(fixture_gtest)
target_link_libraries(fixture_gtest PRIVATE fixture_lemmas sgdcheck::gtest_main)

# Some of those lemmas must fail, so their script is taken back and given to a CTest of their own.
sgdcheck_discover_lemmas(fixture_gtest)
get_property(fixture_script DIRECTORY PROPERTY TEST_INCLUDE_FILES)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES)

add_library(test_support STATIC support/process.cpp support/text.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC GTest::gtest_main)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  CTEST_PROGRAM="${CMAKE_CTEST_COMMAND}"
  FIXTURE_PROGRAM="$<TARGET_FILE:fixture>"
  FIXTURE_GTEST_PROGRAM="$<TARGET_FILE:fixture_gtest>"
  FIXTURE_CTEST_SCRIPT="${fixture_script}")

file(GLOB lib_sources CONFIGURE_DEPENDS sgd/*_test.cpp engine/*_test.cpp)
add_executable(lib_tests ${lib_sources} support/lemmas.cpp support/property.cpp)
target_link_libraries(lib_tests PRIVATE test_support sgdcheck::sgdcheck Boost::headers rapidcheck)
target_link_libraries(lib_tests PRIVATE bench_families)
target_precompile_headers(lib_tests PRIVATE support/pch.hpp)
# Under the sanitizers, g++ 12 misreads the copy of an empty optional.
set_source_files_properties(sgd/method_test.cpp sgd/refusals_test.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
add_dependencies(lib_tests fixture fixture_gtest)
gtest_discover_tests(lib_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS lib TIMEOUT 600)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*_test.cpp)
add_executable(cli_tests ${cli_sources})
target_link_libraries(cli_tests PRIVATE test_support nlohmann_json::nlohmann_json)
target_compile_options(cli_tests PRIVATE -O0)
target_compile_definitions(cli_tests PRIVATE
  BUILD_DIR="${PROJECT_BINARY_DIR}" SGDCHECK_PROGRAM="$<TARGET_FILE:sgdcheck>")
target_precompile_headers(cli_tests PRIVATE <gtest/gtest.h> <nlohmann/json.hpp>)
add_dependencies(cli_tests fixture sgdcheck lemma_tests)
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS cli TIMEOUT 600)
include(cli/html.cmake)
include(cli/gate.cmake)

# Compiles engine/snippet.cpp around `statement`. With a pattern, the compiler must refuse it so.
function(add_compile_test name statement)
  add_test(NAME Compiler.${name}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only "-DSTATEMENT=${statement}"
            "-I$<JOIN:$<TARGET_PROPERTY:sgdcheck::sgd,INCLUDE_DIRECTORIES>,;-I>"
            ${CMAKE_CURRENT_SOURCE_DIR}/engine/snippet.cpp
    COMMAND_EXPAND_LISTS)
  set_tests_properties(Compiler.${name} PROPERTIES LABELS lib ENVIRONMENT LC_ALL=C)
  if(ARGC GREATER 2)
    set_tests_properties(Compiler.${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: .*${ARGV2}")
  endif()
endfunction()

add_compile_test(AcceptsDecimalsAndFractions "CLAIM(0.1 * x <= Real(1) / 3 + 1e-16)")
add_compile_test(RefusesAnInexactLiteral "CLAIM(x <= 1.0 / 3)" this_double_is_inexact)
add_compile_test(RefusesAComputedDouble "CLAIM(x <= 1.0 / n)" "constant expression")
add_compile_test(RefusesAClaimWithoutAComparison "CLAIM(x + 1)" Compared)

# Right and wrong arithmetic on ints, compiled through the launcher.
add_executable(int_fixture fixture/int_lemmas.cpp)
target_link_libraries(int_fixture PRIVATE sgdcheck::main)
sgdcheck_guard_ints(int_fixture)
set_source_files_properties(cli/ints_test.cpp PROPERTIES
  COMPILE_DEFINITIONS INT_FIXTURE_PROGRAM="$<TARGET_FILE:int_fixture>")
add_dependencies(cli_tests int_fixture)

find_program(SGDCHECK_NEWER_CLANG NAMES clang++-19 clang++-20 clang++-21)
set_source_files_properties(cli/cache_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "CXX_PROGRAM=\"${CMAKE_CXX_COMPILER}\";NEWER_CLANG=\"${SGDCHECK_NEWER_CLANG}\"")

# Faulty optimisers and their correct twins, behind the command line.
add_executable(gates gate/gates.cpp)
target_link_libraries(gates PRIVATE sgdcheck::gate sgdcheck::main)
target_include_directories(gates PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(cli_tests PRIVATE GATES_PROGRAM="$<TARGET_FILE:gates>")
add_dependencies(cli_tests gates)
