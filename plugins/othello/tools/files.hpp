// Whole files of plain records, for the tools.
#pragma once

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <vector>

namespace othello {

/// A record that an interrupted run left unfinished is dropped.
template <class Record>
std::vector<Record> read_records(const std::filesystem::path& path) {
  std::vector<Record> records(std::filesystem::file_size(path) / sizeof(Record));
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(records.data()), std::ssize(records) * sizeof(Record));
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return records;
}

/// Replaces the file in one step, so that an interrupted run leaves the old one whole.
template <class Record>
void write_records(const std::filesystem::path& path, const std::vector<Record>& records) {
  const std::filesystem::path draft = path.string() + ".new";
  std::ofstream file(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(records.data()), std::ssize(records) * sizeof(Record));
  file.close();
  if (!file) throw std::runtime_error("cannot write " + draft.string());
  std::filesystem::rename(draft, path);
}

}  // namespace othello
