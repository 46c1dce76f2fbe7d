const project = (displayName, folder, more) => ({
  displayName,
  roots: [`<rootDir>/${folder}`],
  testEnvironment: '<rootDir>/scripts/test-environment.mjs',
  extensionsToTreatAsEsm: ['.ts', '.css'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.css$': '<rootDir>/scripts/styles.mjs',
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: {
          module: 'esnext',
          moduleResolution: 'bundler',
          target: 'es2023',
          isolatedModules: true,
          esModuleInterop: true,
          rootDir: '.',
        },
      },
    ],
  },
  ...more,
});

export default {
  testTimeout: 120_000,
  maxWorkers: '100%',
  // A worker keeps something of each file that it has run, and slows down.
  workerIdleMemoryLimit: '300MB',
  projects: [
    project('unit', 'test'),
    project('integration', 'integration-test', {
      testPathIgnorePatterns: ['/browser/', '/engines/', '/limits/', '/package/'],
    }),
    // These need browsers, the package registry or much memory, so `npm test` leaves them out.
    project('browser', 'integration-test/browser'),
    project('engines', 'integration-test/engines'),
    project('limits', 'integration-test/limits'),
    project('package', 'integration-test/package'),
  ],
};
