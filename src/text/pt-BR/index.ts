export default import.meta.glob<object>('./*.ts', { eager: true });
