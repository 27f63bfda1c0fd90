# parlor_write_abi_checks(FROZEN OUTPUT): writes a source file that compiles only if every struct,
# field, constant and function of the frozen header is unchanged in today's. See compatibility.hpp.
function(parlor_write_abi_checks frozen output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${frozen})
  file(READ ${frozen} header)
  string(REPLACE "parlor_" "frozen_" header "${header}")
  string(REPLACE "PARLOR_" "FROZEN_" header "${header}")
  set(checks "")

  # Comments and array bounds are of no use here, and ';' would split CMake's lists.
  string(REGEX REPLACE "/\\*([^*]|\\*[^/])*\\*/|\\[[0-9]+\\]" "" code "${header}")
  string(REPLACE ";" "," code "${code}")

  string(REGEX MATCHALL "typedef struct frozen_[a-z_0-9]+" types "${code}")
  list(TRANSFORM types REPLACE ".*frozen_(.*)" "SAME_TYPE(\\1)")
  list(APPEND checks ${types})

  string(REGEX MATCHALL "struct frozen_[a-z_0-9]+ {[^}]*}" structs "${code}")
  foreach(struct IN LISTS structs)
    string(REGEX REPLACE "^struct frozen_([a-z_0-9]+).*" "\\1" name "${struct}")
    string(REGEX REPLACE "\\(\\*([a-z_0-9]+)\\)\\([^)]*\\)" "\\1" struct "${struct}")
    string(REGEX MATCHALL "[a-z_0-9]+," fields "${struct}")
    list(TRANSFORM fields REPLACE "(.+)," "SAME_FIELD(${name}, \\1)")
    list(APPEND checks "SAME_SIZE(${name})" ${fields})
  endforeach()

  string(REGEX MATCHALL "enum {[^}]*}" enums "${code}")
  string(REGEX MATCHALL "FROZEN_[A-Z_0-9]+" numbers "FROZEN_ABI_MAJOR ${enums}")
  list(TRANSFORM numbers REPLACE "FROZEN_(.*)" "SAME_NUMBER(\\1)")
  string(REGEX MATCHALL "FROZEN_[A-Z_0-9]+ \"" texts "${code}")
  list(TRANSFORM texts REPLACE "FROZEN_(.*) \"" "SAME_TEXT(\\1)")
  list(APPEND checks ${numbers} ${texts} "SAME_FUNCTION(entry)")

  list(JOIN checks ";\n" checks)
  file(GENERATE OUTPUT ${output} CONTENT "#include \"compatibility.hpp\"\n${header}\n${checks};\n")
endfunction()
