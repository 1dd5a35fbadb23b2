## offline

dial-blocked = { $server } answers, but something on the way blocks websockets. Try another network, or ask its host to check their proxy.
dial-stalled = { $server } answers, but this browser's connection to it hangs. Try another browser, or turn off Private Relay or a VPN.
