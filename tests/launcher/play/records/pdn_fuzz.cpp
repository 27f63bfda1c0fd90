// Fuzzes the PDN reader and writer.
#include "checkerboard/pdn.hpp"
#include "fuzz.hpp"
#include "info.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using Records = checkerboard::Pdn<checkers::Game, checkerboard::Kin::checkers, checkers::about>;
  parlor::test::fuzz_records<Records>({data, size});
  return 0;
}
