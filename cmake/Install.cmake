# What `cmake --install` and the Debian package contain.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/sgdcheck)

# Libraries outside the system's folders must still be found once the program is installed.
set_target_properties(sgdcheck PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS sgdcheck)
# Building only the program, as ./verify does, must leave everything that is installed.
add_dependencies(sgdcheck sgdcheck_gtest_main)
install(FILES packaging/NOTICES.txt TYPE DOC)
install(DIRECTORY lib/sgd lib/sgdcheck TYPE INCLUDE FILES_MATCHING PATTERN *.hpp)

install(TARGETS sgdcheck_sgd EXPORT sgdTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS sgdcheck_engine sgdcheck_whole sgdcheck_main sgdcheck_gtest_main
                sgdcheck_gate_lemmas sgdcheck_gate sgdcheck_guard
        EXPORT sgdcheckTargets)
install(EXPORT sgdTargets NAMESPACE sgdcheck:: DESTINATION ${package_dir})
install(EXPORT sgdcheckTargets NAMESPACE sgdcheck:: DESTINATION ${package_dir})

write_basic_package_version_file(sgdcheckConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/sgdcheckConfig.cmake ${PROJECT_BINARY_DIR}/sgdcheckConfigVersion.cmake
              cmake/EngineLibraries.cmake cmake/LemmaTests.cmake cmake/Requirements.cmake
        DESTINATION ${package_dir})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT sgdcheck CACHE STRING "The Maintainer field of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "counterexample search for SGD convergence proofs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The sgdcheck program, and the headers, libraries and CMake package that\nturn files of lemmas into tests.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The program compiles a user's file when it runs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ (>= 4:12), libeigen3-dev (>= 3.4)")
# Only find_package(sgdcheck) needs these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.25), libfmt-dev, libgtest-dev, libmpfi-dev, \
libcmark-gfm-dev, libcmark-gfm-extensions-dev, \
libgraphviz-dev, libmpfr-dev, libnlopt-cxx-dev, libnlopt-dev, librapidcheck-dev")
include(CPack)
