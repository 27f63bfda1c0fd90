// Fuzzes the PDN reader and writer.
#include "fuzz.hpp"
#include "records/pdn.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  parlor::test::fuzz_records<checkers::Records>({data, size});
  return 0;
}
