// Fuzzes Othello's readers and writers. The seed files decide which format gets the attention.
#include "fuzz.hpp"
#include "othello/records/records.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  parlor::test::fuzz_records<othello::Records>({data, size});
  return 0;
}
