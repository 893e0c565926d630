#include "sgdcheck/gate/channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <span>

namespace sgdcheck {
namespace {

template <class T, class Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

// Hands `copy` each block of memory in the value. One walk serves both directions: a value that is
// not const is being read in, so its lists take the sizes that arrive.
template <class T, class Copy>
void walk(T& value, const Copy& copy) {
  const auto walk_each = [&](auto&... fields) { (walk(fields, copy), ...); };
  if constexpr (std::is_trivially_copyable_v<T>) {
    copy(&value, sizeof value);
  } else if constexpr (Is<T, Task>) {
    walk_each(value.steps, value.components, value.batch, value.microbatches, value.seed,
              value.tuning, value.x0, value.gradients);
  } else if constexpr (Is<T, Tuning<double>>) {
    each_standard_number(value,
                         [&](std::string_view /*name*/, auto& number) { walk(number, copy); });
    walk_each(value.period, value.warmup, value.others);
  } else if constexpr (Is<T, NamedNumber<double>>) {
    walk_each(value.name, value.value);
  } else if constexpr (Is<T, Transcript::Query>) {
    walk_each(value.step, value.x);
  } else if constexpr (Is<T, Transcript>) {
    walk_each(value.queries, value.asked, value.returned);
  } else if constexpr (Is<T, Reply>) {
    walk_each(value.transcript, value.threw, value.error);
  } else {
    std::size_t size = value.size();
    copy(&size, sizeof size);
    if constexpr (!std::is_const_v<T>) {
      value.resize(size);
    }
    if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
      copy(value.data(), size * sizeof(typename T::value_type));
    } else {
      std::ranges::for_each(value, walk_each);
    }
  }
}

// A signal can cut a transfer short.
template <class Transfer>
bool transfer_all(std::span<char> bytes, const Transfer& transfer) {
  while (!bytes.empty()) {
    const ssize_t count = transfer(bytes);
    if (count > 0) {
      bytes = bytes.subspan(count);
    } else if (count == 0 || errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool Channel::send_bytes(std::string_view bytes) {
  const std::uint64_t length = bytes.size();
  frame_.assign(reinterpret_cast<const char*>(&length), sizeof length).append(bytes);
  return transfer_all(frame_, [&](std::span<char> rest) {
    return ::send(socket_.number(), rest.data(), rest.size(), MSG_NOSIGNAL);
  });
}

bool Channel::receive_bytes(std::string& bytes) {
  const auto fill = [&](std::span<char> room) {
    return transfer_all(room, [&](std::span<char> rest) {
      return read(socket_.number(), rest.data(), rest.size());
    });
  };
  std::uint64_t length = 0;
  if (!fill({reinterpret_cast<char*>(&length), sizeof length})) {
    return false;
  }
  bytes.resize(length);
  return fill(bytes);
}

template <class Message>
bool Channel::send(const Message& message) {
  bytes_.clear();
  walk(message, [&](const void* block, std::size_t size) {
    bytes_.append(static_cast<const char*>(block), size);
  });
  return send_bytes(bytes_);
}

template <class Message>
bool Channel::receive(Message& message) {
  if (!receive_bytes(bytes_)) {
    return false;
  }
  std::size_t at = 0;
  walk(message, [&](void* block, std::size_t size) {
    at += bytes_.copy(static_cast<char*>(block), size, at);
  });
  return true;
}

template bool Channel::send(const Task&);
template bool Channel::send(const Reply&);
template bool Channel::receive(Task&);
template bool Channel::receive(Reply&);

}  // namespace sgdcheck
