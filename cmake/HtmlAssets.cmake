# What --html needs: Graphviz for layout, cmark-gfm for Markdown, and the files that are compiled
# into the program so that it needs no checkout. They are the page's own parts, KaTeX with its fonts, and the proof notes.
# Older versions of Graphviz include their own headers without the folder's name.
target_include_directories(sgdcheck_engine SYSTEM PRIVATE ${SGDCHECK_gvc_INCLUDE_DIR}/graphviz)
target_link_libraries(sgdcheck_engine PRIVATE
  sgdcheck::gvc sgdcheck::cgraph sgdcheck::cmark-gfm-extensions sgdcheck::cmark-gfm)

# Debian's folder, then that of conda-forge and of a global npm install.
set(katex_folders)
foreach(prefix IN LISTS CMAKE_PREFIX_PATH CMAKE_SYSTEM_PREFIX_PATH ITEMS $ENV{CONDA_PREFIX})
  list(APPEND katex_folders ${prefix}/share/javascript/katex ${prefix}/lib/node_modules/katex/dist)
endforeach()
find_path(SGDCHECK_KATEX_DIR katex.min.js PATHS ${katex_folders} NO_DEFAULT_PATH
  DOC "The folder that holds katex.min.js, katex.min.css and fonts/")
file(GLOB katex_fonts ${SGDCHECK_KATEX_DIR}/fonts/*.woff2)
if(NOT katex_fonts)
  message(FATAL_ERROR "KaTeX was not found. Install libjs-katex and fonts-katex (Debian) or katex "
    "(conda-forge, npm), or set SGDCHECK_KATEX_DIR to the folder of katex.min.js and fonts/.")
endif()

# Appends to `entries` each file, named by `prefix` and its own name.
function(sgdcheck_embed prefix)
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    file(SIZE ${path} size)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "{\"${prefix}${name}\", {\"${bytes}\", ${size}}},\n")
  endforeach()
  set(entries "${entries}" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()

# Written while configuring, so that linters find it in a tree that was never built.
block()
  file(GLOB page_parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/sgdcheck/report/html/page/*)
  file(GLOB notes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/proofs-notes/*.md)
  set(entries "")
  sgdcheck_embed("" ${page_parts}
    ${SGDCHECK_KATEX_DIR}/katex.min.js ${SGDCHECK_KATEX_DIR}/katex.min.css)
  sgdcheck_embed(fonts/ ${katex_fonts})
  sgdcheck_embed(notes/ ${notes})
  set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
  file(WRITE ${generated}/embedded_files.new "${entries}")
  file(COPY_FILE ${generated}/embedded_files.new ${generated}/embedded_files.inc ONLY_IF_DIFFERENT)
  set_source_files_properties(${PROJECT_SOURCE_DIR}/lib/sgdcheck/report/html/embedded.cpp PROPERTIES
    INCLUDE_DIRECTORIES ${generated} COMPILE_OPTIONS -Wno-overlength-strings)
endblock()
