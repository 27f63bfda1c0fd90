# parlor_embed_assets(TARGET FILE...): makes each file available as parlor::asset("its name").
# The assembler copies the bytes, so megabytes of data cost no compile time.
function(parlor_embed_assets target)
  set(blobs "")
  set(entries "")
  set(paths "")
  set(number 0)
  set(enter ".pushsection .rodata")
  set(leave ".popsection")
  if(WIN32)
    set(enter ".section .rdata,\"dr\"")
    set(leave ".text")
  elseif(APPLE)
    set(enter ".pushsection __TEXT,__const")
  endif()
  foreach(file IN LISTS ARGN)
    get_filename_component(path "${file}" ABSOLUTE)
    get_filename_component(name "${file}" NAME)
    set(symbol parlor_asset_${number})
    set(end "${symbol}_end:")
    if(APPLE)
      # Or else the linker may part a file from its end.
      set(end ".alt_entry ${symbol}_end\n${end}")
    endif()
    string(APPEND blobs
      "__asm__(R\"asm(${enter}\n.balign 64\n${symbol}: .incbin \"${path}\"\n${end} .byte 0\n${leave})asm\");\n"
      "extern PARLOR_HIDDEN const std::byte ${symbol}[] __asm__(\"${symbol}\"),\n"
      "    ${symbol}_end[] __asm__(\"${symbol}_end\");\n")
    string(APPEND entries "{\"${name}\", ${symbol}, ${symbol}_end}, ")
    list(APPEND paths "${path}")
    math(EXPR number "${number} + 1")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_assets.cpp")
  file(GENERATE OUTPUT "${source}" CONTENT
    "#include <parlor/assets.hpp>\n${blobs}const parlor::detail::EmbeddedFile parlor::detail::parlor_embedded_files[] = {${entries}{}};\n")
  set_source_files_properties("${source}" PROPERTIES
    OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  target_sources(${target} PRIVATE "${source}")
endfunction()

# parlor_compile_catalogue(OUTPUT PO...): joins gettext catalogues of one language into a .mo file.
# A translation whose placeholders do not match is an error.
function(parlor_compile_catalogue output)
  find_program(PARLOR_MSGCAT msgcat)
  find_program(PARLOR_MSGFMT msgfmt)
  if(NOT PARLOR_MSGCAT OR NOT PARLOR_MSGFMT)
    message(FATAL_ERROR "Catalogues are compiled with msgcat and msgfmt: install gettext.")
  endif()
  get_filename_component(folder "${output}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${output}" DEPENDS ${ARGN} VERBATIM
    COMMAND "${PARLOR_MSGCAT}" --use-first --force-po --to-code=UTF-8 -o "${output}.po" ${ARGN}
    COMMAND "${PARLOR_MSGFMT}" --check-format --no-hash -o "${output}" "${output}.po"
    COMMAND "${CMAKE_COMMAND}" -E rm "${output}.po")
endfunction()

# Sets RESULT to a compiled catalogue for each LANGUAGE.po of the folders.
function(_parlor_compile_catalogues id result)
  set(languages "")
  foreach(folder IN LISTS ARGN)
    get_filename_component(folder "${folder}" ABSOLUTE)
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*.po")
    foreach(file IN LISTS files)
      get_filename_component(language "${file}" NAME_WLE)
      list(APPEND languages ${language})
      list(APPEND files_in_${language} "${file}")
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES languages)
  set(compiled "")
  foreach(language IN LISTS languages)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${id}_catalogues/${language}.mo")
    parlor_compile_catalogue("${output}" ${files_in_${language}})
    list(APPEND compiled "${output}")
  endforeach()
  set(${result} "${compiled}" PARENT_SCOPE)
endfunction()

# Gives the file its system's ending, and has it export the entry point alone. A function that is
# declared and never defined is an error now, and not when the game is loaded.
function(_parlor_link_as_game target)
  if(WIN32)
    set_target_properties(${target} PROPERTIES SUFFIX .dll)
  elseif(APPLE)
    set_target_properties(${target} PROPERTIES SUFFIX .dylib)
    target_link_options(${target} PRIVATE
      "LINKER:-exported_symbols_list,${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.list")
  else()
    set_target_properties(${target} PROPERTIES SUFFIX .so)
    target_link_options(${target} PRIVATE
      "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
    # Clang leaves a sanitizer's functions for the program to provide.
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    get_target_property(options ${target} COMPILE_OPTIONS)
    if(NOT (CMAKE_CXX_COMPILER_ID MATCHES Clang
        AND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} ${options}" MATCHES -fsanitize))
      target_link_options(${target} PRIVATE LINKER:--no-undefined)
    endif()
  endif()
endfunction()

# The test is compiled as the game is, so that they can share a precompiled header.
function(_parlor_add_game_test id precompiled)
  add_executable(${id}_test ${ARGN})
  get_target_property(libraries ${id} LINK_LIBRARIES)
  target_link_libraries(${id}_test PRIVATE ${libraries})
  target_compile_definitions(${id}_test PRIVATE PARLOR_HAS_ASSETS)
  target_compile_options(${id}_test PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  set_target_properties(${id}_test PROPERTIES POSITION_INDEPENDENT_CODE OFF
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(precompiled)
    set_target_properties(${id} PROPERTIES DEFINE_SYMBOL "")
    target_precompile_headers(${id}_test REUSE_FROM ${id})
  endif()
  add_test(NAME ${id} COMMAND ${id}_test)
endfunction()

# parlor_add_game(ID [PRECOMPILE] SOURCES ... [ASSETS ...] [CATALOGUES ...] [LIBRARIES ...]
# [TEST ...]): builds plugins/ID.so in the build folder, or ID.dll for Windows and ID.dylib for
# macOS. PRECOMPILE reads the SDK once, and not at every edit. Each po/LANGUAGE.po is embedded, and
# CATALOGUES names further such folders. TEST names the sources of a program for CTest.
function(parlor_add_game id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PRECOMPILE" "" "SOURCES;ASSETS;CATALOGUES;LIBRARIES;TEST")
  if(NOT arg_SOURCES)
    message(FATAL_ERROR "parlor_add_game(${id}) needs SOURCES")
  endif()
  add_library(${id} MODULE ${arg_SOURCES})
  target_link_libraries(${id} PRIVATE Parlor::sdk ${arg_LIBRARIES})
  target_compile_definitions(${id} PRIVATE PARLOR_HAS_ASSETS)
  set_target_properties(${id} PROPERTIES
    PREFIX "" CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/plugins")
  _parlor_compile_catalogues(${id} catalogues po ${arg_CATALOGUES})
  parlor_embed_assets(${id} ${arg_ASSETS} ${catalogues})
  _parlor_link_as_game(${id})
  if(arg_PRECOMPILE)
    target_precompile_headers(${id} PRIVATE
      "$<$<COMPILE_LANGUAGE:CXX>:<iostream$<ANGLE-R>;<parlor/parlor.hpp$<ANGLE-R>>")
  endif()
  if(arg_TEST)
    _parlor_add_game_test(${id} ${arg_PRECOMPILE} ${arg_TEST})
    parlor_embed_assets(${id}_test ${arg_ASSETS})
  endif()
endfunction()
