# parlor_embed_assets(TARGET FILE...): makes each file available as parlor::asset("its name").
# The assembler copies the bytes, so megabytes of data cost no compile time.
function(parlor_embed_assets target)
  set(blobs "")
  set(entries "")
  set(paths "")
  set(number 0)
  foreach(file IN LISTS ARGN)
    get_filename_component(path "${file}" ABSOLUTE)
    get_filename_component(name "${file}" NAME)
    set(symbol parlor_asset_${number})
    string(APPEND blobs
      "__asm__(R\"asm(.pushsection .rodata\n.balign 64\n${symbol}: .incbin \"${path}\"\n"
      "${symbol}_end:\n.popsection)asm\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) "
      "const std::byte ${symbol}[], ${symbol}_end[];\n")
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

# A function that is declared and never defined is an error now, and not when the game is loaded.
# Clang leaves a sanitizer's functions for the program to provide.
function(_parlor_forbid_missing_symbols target)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  get_target_property(options ${target} COMPILE_OPTIONS)
  if(NOT (CMAKE_CXX_COMPILER_ID MATCHES Clang
      AND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} ${options}" MATCHES -fsanitize))
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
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

# parlor_add_game(ID [PRECOMPILE] SOURCES ... [ASSETS ...] [LIBRARIES ...] [TEST ...]): builds
# plugins/ID.so in the build folder. The file exports the entry point and nothing else. PRECOMPILE
# reads the SDK once, and not at every edit. TEST names the sources of a program for CTest.
function(parlor_add_game id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PRECOMPILE" "" "SOURCES;ASSETS;LIBRARIES;TEST")
  if(NOT arg_SOURCES)
    message(FATAL_ERROR "parlor_add_game(${id}) needs SOURCES")
  endif()
  add_library(${id} MODULE ${arg_SOURCES})
  target_link_libraries(${id} PRIVATE Parlor::sdk ${arg_LIBRARIES})
  target_compile_definitions(${id} PRIVATE PARLOR_HAS_ASSETS)
  target_link_options(${id} PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  set_target_properties(${id} PROPERTIES
    PREFIX "" SUFFIX ".so"
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/plugins")
  parlor_embed_assets(${id} ${arg_ASSETS})
  _parlor_forbid_missing_symbols(${id})
  if(arg_PRECOMPILE)
    target_precompile_headers(${id} PRIVATE
      "$<$<COMPILE_LANGUAGE:CXX>:<iostream$<ANGLE-R>;<parlor/parlor.hpp$<ANGLE-R>>")
  endif()
  if(arg_TEST)
    _parlor_add_game_test(${id} ${arg_PRECOMPILE} ${arg_TEST})
    parlor_embed_assets(${id}_test ${arg_ASSETS})
  endif()
endfunction()
