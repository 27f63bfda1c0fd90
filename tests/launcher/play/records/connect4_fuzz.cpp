// Fuzzes the reader where it has most to decide: any digit and most letters are moves.
#include "connect4/records.hpp"
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  parlor::test::fuzz_records<connect4::Records>({data, size});
  return 0;
}
