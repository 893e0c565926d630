find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/EngineLibraries.cmake)
if(sgdcheck_missing)
  list(JOIN sgdcheck_missing ", " sgdcheck_missing)
  message(FATAL_ERROR "sgdcheck needs these libraries, with their headers: ${sgdcheck_missing}")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(gtest_|launcher_)?main\\.cpp$")
add_library(sgdcheck_engine STATIC ${sources})
add_library(sgdcheck::engine ALIAS sgdcheck_engine)
set_target_properties(sgdcheck_engine PROPERTIES EXPORT_NAME engine)
# Users of the installed engine need none of the libraries that are only headers.
target_link_libraries(sgdcheck_engine
  PUBLIC sgdcheck::sgd
  PRIVATE fmt::fmt rapidcheck sgdcheck::mpfi sgdcheck::mpfr sgdcheck::nlopt ${CMAKE_DL_LIBS}
          Threads::Threads
          $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:CLI11::CLI11>
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_precompile_headers(sgdcheck_engine PRIVATE pch.hpp)
# g++ 12 misreads RapidCheck's Maybe once it is inlined.
set_source_files_properties(generate/recipe.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# Its loops over lanes are left to the vectoriser, which errno would keep from square roots.
set_source_files_properties(paths/interpreter.cpp PROPERTIES
  COMPILE_OPTIONS "-ftree-vectorize;-fno-math-errno" SKIP_PRECOMPILE_HEADERS ON)
# Without Xbyak, or off x86-64, lanes are interpreted.
find_path(SGDCHECK_XBYAK_INCLUDE_DIR xbyak/xbyak.h)
if(SGDCHECK_XBYAK_INCLUDE_DIR)
  target_include_directories(sgdcheck_engine SYSTEM PRIVATE ${SGDCHECK_XBYAK_INCLUDE_DIR})
else()
  message(STATUS "Xbyak was not found, so sampled paths will be several times slower")
endif()
set_source_files_properties(cli/options.cpp PROPERTIES
  COMPILE_DEFINITIONS SGDCHECK_VERSION="${PROJECT_VERSION}")

get_target_property(eigen_dir Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
set_source_files_properties(cli/compile/compiler.cpp cli/compile/toolchain.cpp PROPERTIES
  COMPILE_DEFINITIONS "SGDCHECK_COMPILER=\"${CMAKE_CXX_COMPILER}\";SGDCHECK_EIGEN_DIR=\"${eigen_dir}\"")
set_source_files_properties(support/files.cpp PROPERTIES
  COMPILE_DEFINITIONS SGDCHECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

include(${PROJECT_SOURCE_DIR}/cmake/HtmlAssets.cmake)

# The launcher that lemmas are compiled through. It does not link the engine, so that they need not
# wait for it.
file(GLOB guard_sources CONFIGURE_DEPENDS guard/*.cpp)
add_executable(sgdcheck_guard ${guard_sources} support/child.cpp support/files.cpp)
add_executable(sgdcheck::guard ALIAS sgdcheck_guard)
set_target_properties(sgdcheck_guard PROPERTIES
  EXPORT_NAME guard OUTPUT_NAME sgdcheck-guard INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(sgdcheck_guard PRIVATE sgdcheck::sgd fmt::fmt)

# Objective families register themselves, so nothing refers to them and a linker would drop them.
add_library(sgdcheck_whole INTERFACE)
add_library(sgdcheck::sgdcheck ALIAS sgdcheck_whole)
set_target_properties(sgdcheck_whole PROPERTIES EXPORT_NAME sgdcheck)
target_link_libraries(sgdcheck_whole INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,sgdcheck::engine>")

add_library(sgdcheck_main STATIC cli/main.cpp)
add_library(sgdcheck::main ALIAS sgdcheck_main)
set_target_properties(sgdcheck_main PROPERTIES EXPORT_NAME main)
target_link_libraries(sgdcheck_main PUBLIC sgdcheck::sgdcheck)

add_library(sgdcheck_gtest_main STATIC cli/gtest_main.cpp)
add_library(sgdcheck::gtest_main ALIAS sgdcheck_gtest_main)
set_target_properties(sgdcheck_gtest_main PROPERTIES EXPORT_NAME gtest_main)
target_link_libraries(sgdcheck_gtest_main PUBLIC sgdcheck::sgdcheck PRIVATE fmt::fmt GTest::gtest)

# A user's lemma may cite a built-in one. That takes only its id, so users are spared compiling it.
set(built_in_ids "")
foreach(lemma_file IN LISTS lemma_files)
  file(READ ${lemma_file} text)
  string(REGEX MATCHALL "\n(LEMMA|FALSE_CLAIM)\\([ \n]*\"[^\"]+\"" heads "${text}")
  foreach(head IN LISTS heads)
    string(REGEX MATCH "\".+" id "${head}")
    string(APPEND built_in_ids "${id},\n")
  endforeach()
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lemma_files})
file(CONFIGURE OUTPUT generated/built_in_ids.inc CONTENT "@built_in_ids@" @ONLY)
set_source_files_properties(check/linked.cpp PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)
