// Whole files of plain records, for the tools that generate a game's books, tables and weights.
#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <vector>

namespace parlor {

/// The whole records in a file, or none when it does not exist.
template <class Record>
std::vector<Record> read_data_file(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) return {};
  std::vector<Record> records(std::filesystem::file_size(path) / sizeof(Record));
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(records.data()), std::span(records).size_bytes());
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return records;
}

/// Replaces the file in one step, so that an interrupted run leaves the old one whole.
template <class Record>
void write_data_file(const std::filesystem::path& path, const std::vector<Record>& records) {
  const std::filesystem::path draft = path.string() + ".draft";
  std::ofstream file(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(records.data()), std::span(records).size_bytes());
  file.close();
  if (!file) throw std::runtime_error("cannot write " + draft.string());
  std::filesystem::rename(draft, path);
}

}  // namespace parlor
