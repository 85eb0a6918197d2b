#!/usr/bin/env node
import '../apps/server/dist/main.js';
