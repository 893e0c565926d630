# Compiles the target's lemmas with the guards on int arithmetic that `sgdcheck check` gives them.
# Any launcher that it has, such as ccache, still runs.
function(sgdcheck_guard_ints target)
  get_property(launcher TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER)
  if(NOT launcher MATCHES "sgdcheck::guard")
    set_property(TARGET ${target}
      PROPERTY CXX_COMPILER_LAUNCHER "$<TARGET_FILE:sgdcheck::guard>" ${launcher})
    add_dependencies(${target} sgdcheck::guard)
  endif()
endfunction()

# Does that for each target under the directory that links the lemma language.
function(sgdcheck_guard_directory directory)
  get_property(targets DIRECTORY ${directory} PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
    if(libraries MATCHES "sgdcheck::(sgdcheck|main|gtest_main|gate)" AND NOT target MATCHES "^sgdcheck_(gtest_)?main$")
      sgdcheck_guard_ints(${target})
    endif()
  endforeach()
  get_property(directories DIRECTORY ${directory} PROPERTY SUBDIRECTORIES)
  foreach(below IN LISTS directories)
    sgdcheck_guard_directory(${below})
  endforeach()
endfunction()

# An installed package's targets are known only in the directory that found it, and below.
if(NOT TARGET sgdcheck_guard)
  cmake_language(DEFER CALL sgdcheck_guard_directory .)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL sgdcheck_guard_directory .)
endif()

# Makes each lemma in `target`, which links sgdcheck::gtest_main, a CTest test. The test is named by
# the lemma's id and labelled by its proof; gtest_discover_tests could do neither.
# With POWER, each true lemma also gets a test power.<id> that it can still fail.
function(sgdcheck_discover_lemmas target)
  cmake_parse_arguments(PARSE_ARGV 1 with POWER "" "")
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}_discover.cmake)
  set(generated ${script})
  get_property(has_many_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_many_configurations)
    set(generated ${script}.$<CONFIG>)
    file(WRITE ${script} "
if(NOT EXISTS \"${script}.\${CTEST_CONFIGURATION_TYPE}\")
  message(FATAL_ERROR \"Give ctest -C and one of: ${CMAKE_CONFIGURATION_TYPES}\")
endif()
include(\"${script}.\${CTEST_CONFIGURATION_TYPE}\")
")
  endif()
  file(GENERATE OUTPUT ${generated} CONTENT "
set(program [====[$<TARGET_FILE:${target}>]====])
function(sgdcheck_add_lemma id proof filter)
  add_test(\"\${id}\" \"\${program}\" --gtest_filter=\${filter})
  set_tests_properties(\"\${id}\" PROPERTIES LABELS \"\${proof}\")
endfunction()
function(sgdcheck_add_power id proof filter)
  if(${with_POWER} STREQUAL TRUE)
    sgdcheck_add_lemma(\"power.\${id}\" power \${filter})
  endif()
endfunction()
# Other tests can still run, and a run of them all fails on this one.
if(NOT EXISTS \"\${program}\")
  add_test(${target}_NOT_BUILT ${target}_NOT_BUILT)
  return()
endif()
execute_process(COMMAND \"\${program}\" --list-lemmas OUTPUT_VARIABLE calls RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR \"\${program} could not list its lemmas: \${status}\")
endif()
cmake_language(EVAL CODE \"\${calls}\")
")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()

# sgdcheck_add_lemmas(NAME FILES... [POWER])
# Builds the files into the executable NAME, and makes each of their lemmas a CTest test.
function(sgdcheck_add_lemmas name)
  cmake_parse_arguments(PARSE_ARGV 1 with POWER "" "")
  if(NOT with_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "sgdcheck_add_lemmas(${name}) names no file. "
                        "Usage: sgdcheck_add_lemmas(NAME FILES... [POWER])")
  endif()
  add_executable(${name} ${with_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE sgdcheck::gtest_main)
  sgdcheck_guard_ints(${name})
  # A search is slow unless it is optimised, which a project with no build type is not.
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
  if(with_POWER)
    sgdcheck_discover_lemmas(${name} POWER)
  else()
    sgdcheck_discover_lemmas(${name})
  endif()
  # Called here, it would end with the function's scope.
  cmake_language(DEFER CALL enable_testing)
endfunction()

# sgdcheck_add_gate(NAME FILES...)
# The same for files with a GATE, each of which gets its methods' invariants and lemmas as tests.
function(sgdcheck_add_gate name)
  sgdcheck_add_lemmas(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE sgdcheck::gate)
endfunction()
