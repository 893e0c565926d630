// Carries messages over a socket, each after its length in eight bytes.
#pragma once

#include <string>

#include "sgdcheck/gate/task.hpp"
#include "sgdcheck/support/child.hpp"

namespace sgdcheck {

struct Reply {
  Transcript transcript;
  bool threw = false;
  std::string error;
};

class Channel {
 public:
  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}

  // Each is false once the other process has gone.
  bool send_bytes(std::string_view bytes);
  bool receive_bytes(std::string& bytes);
  // For a Task or a Reply, between two processes of one program.
  template <class Message>
  bool send(const Message& message);
  template <class Message>
  bool receive(Message& message);

 private:
  Descriptor socket_;
  // Both are kept for their capacity.
  std::string bytes_;
  std::string frame_;
};

}  // namespace sgdcheck
