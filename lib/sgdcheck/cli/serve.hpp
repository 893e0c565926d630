// The program's side of the Python client.
#pragma once

namespace sgdcheck {

// Standard input is a socket. The client describes one optimiser there, carries out the plans that
// it is sent, and is told the verdicts.
void serve_client();

}  // namespace sgdcheck
