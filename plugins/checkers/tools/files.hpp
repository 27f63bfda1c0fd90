// Whole files of plain values, for the generators.
#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <vector>

namespace checkers {

/// The values in a file, or none when there is no such file.
template <class T>
std::vector<T> load_values(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) return {};
  std::vector<T> values(std::filesystem::file_size(path) / sizeof(T));
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(values.data()), std::span(values).size_bytes());
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return values;
}

/// Replaces the file in one step, so that a generator may be interrupted at any time.
template <class T>
void save_values(const std::filesystem::path& path, std::span<T> values) {
  const std::filesystem::path draft = path.string() + ".draft";
  std::ofstream file(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(values.data()), values.size_bytes());
  file.close();
  if (!file) throw std::runtime_error("cannot write " + draft.string());
  std::filesystem::rename(draft, path);
}

}  // namespace checkers
