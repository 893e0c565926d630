# Finds the libraries that the engine links, for its own build and for find_package(sgdcheck).
# Leaves the names of those that are absent in sgdcheck_missing.
set(sgdcheck_missing "")

foreach(sgdcheck_package fmt GTest rapidcheck Threads)
  find_package(${sgdcheck_package} QUIET)
  if(NOT ${sgdcheck_package}_FOUND)
    list(APPEND sgdcheck_missing ${sgdcheck_package})
  endif()
endforeach()

# Imports the library as sgdcheck::<name>.
function(sgdcheck_import name header)
  find_path(SGDCHECK_${name}_INCLUDE_DIR ${header})
  find_library(SGDCHECK_${name}_LIBRARY ${name})
  mark_as_advanced(SGDCHECK_${name}_INCLUDE_DIR SGDCHECK_${name}_LIBRARY)
  if(NOT SGDCHECK_${name}_INCLUDE_DIR OR NOT SGDCHECK_${name}_LIBRARY)
    set(sgdcheck_missing ${sgdcheck_missing} ${name} PARENT_SCOPE)
  elseif(NOT TARGET sgdcheck::${name})
    add_library(sgdcheck::${name} UNKNOWN IMPORTED)
    set_target_properties(sgdcheck::${name} PROPERTIES
      IMPORTED_LOCATION "${SGDCHECK_${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${SGDCHECK_${name}_INCLUDE_DIR}")
  endif()
endfunction()

sgdcheck_import(mpfi mpfi.h)
sgdcheck_import(mpfr mpfr.h)
# Debian has two CMake packages named NLopt, with different targets, and either may be found first.
sgdcheck_import(nlopt nlopt.hpp)
sgdcheck_import(cmark-gfm cmark-gfm.h)
sgdcheck_import(cmark-gfm-extensions cmark-gfm-core-extensions.h)
sgdcheck_import(gvc graphviz/gvc.h)
sgdcheck_import(cgraph graphviz/cgraph.h)
