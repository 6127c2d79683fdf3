export * from '../common/Button';
